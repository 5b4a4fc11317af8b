# ReviewBench scores findings alone, and allows 30 minutes.
fix: "off"
severity: medium
max-minutes: 25
