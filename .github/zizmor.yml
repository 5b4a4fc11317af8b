rules:
  unpinned-uses:
    config:
      policies:
        # GitHub's own actions may follow a tag. Any other must name a commit.
        actions/*: ref-pin
