- kind: broken-script
  category: logic
  severity: medium
  file: start.sh
  code: |2
      #!/bin/sh
    ! if [ "$1" != web ] || [ "$1" != worker ]; then
    + if [ "$1" != web ] && [ "$1" != worker ]; then
        exit 2
      fi
      exec "./$1"

- kind: broken-script
  category: logic
  severity: medium
  file: build.sh
  code: |2
    - #!/bin/sh
    + #!/bin/bash
    * targets=(linux darwin)
      make "${targets[@]}"
