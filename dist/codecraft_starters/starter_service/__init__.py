"""A JSON web service that keeps notes in memory."""
