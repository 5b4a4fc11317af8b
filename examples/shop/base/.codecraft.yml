compare-seconds: 5
