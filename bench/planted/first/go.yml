- kind: sql-injection
  category: security
  severity: medium
  file: users.go
  code: |2
      package users

      import "database/sql"
    - import "fmt"

      func byName(db *sql.DB, name string) (*sql.Rows, error) {
    ! 	query := fmt.Sprintf("SELECT id FROM users WHERE name = '%s'", name)
    ! 	return db.Query(query)
    + 	query := "SELECT id FROM users WHERE name = $1"
    + 	return db.Query(query, name)
      }

- kind: command-injection
  category: security
  severity: medium
  file: disk.go
  code: |2
      package disk

      import "os/exec"

      func usage(dir string) ([]byte, error) {
    ! 	return exec.Command("sh", "-c", "du -sh "+dir).Output()
    + 	return exec.Command("du", "-sh", "--", dir).Output()
      }

- kind: html-injection
  category: security
  severity: medium
  file: bio.go
  code: |2
      package bio

      import "html/template"

      func renderBio(bio string) template.HTML {
    ! 	return template.HTML("<p>" + bio + "</p>")
    + 	return template.HTML("<p>" + template.HTMLEscapeString(bio) + "</p>")
      }

- kind: weak-crypto
  category: security
  severity: medium
  file: sign.go
  code: |2
      package sign

    - import "crypto/md5"
    + import "crypto/sha256"

      func digestForSigning(contract []byte) []byte {
    ! 	sum := md5.Sum(contract)
    + 	sum := sha256.Sum256(contract)
      	return sum[:]
      }

- kind: disabled-tls-check
  category: security
  severity: medium
  file: client.go
  code: |2
      package client

      import (
      	"crypto/tls"
      	"net/http"
      )

      func transport() *http.Transport {
      	return &http.Transport{
    ! 		TLSClientConfig: &tls.Config{InsecureSkipVerify: true},
    + 		TLSClientConfig: &tls.Config{MinVersion: tls.VersionTLS13},
      	}
      }

- kind: comparison
  category: logic
  severity: medium
  file: points.go
  code: |2
      package points

      import "image"

      func same(a, b image.Point) bool {
    ! 	return a.X == b.X && a.Y == a.Y
    + 	return a.X == b.X && a.Y == b.Y
      }

- kind: closure
  category: logic
  severity: medium
  file: workers.go
  code: |2
      package workers

      import "sync"

      func runAll(jobs []string, run func(string)) {
      	var wg sync.WaitGroup
      	for _, job := range jobs {
    + 		job := job
      		wg.Add(1)
    * 		go func() {
      			defer wg.Done()
    * 			run(job)
      		}()
      	}
      	wg.Wait()
      }

- kind: query-or-request-in-loop
  category: performance
  severity: medium
  file: names.go
  code: |2
      package names

      import "database/sql"

      func names(db *sql.DB, ids []int) ([]string, error) {
      	out := make([]string, 0, len(ids))
    + 	rows, err := db.Query("SELECT name FROM users WHERE id = ANY($1)", ids)
    + 	if err != nil {
    + 		return nil, err
    + 	}
    + 	defer rows.Close()
    + 	for rows.Next() {
    - 	for _, id := range ids {
      		var name string
    ! 		if err := db.QueryRow("SELECT name FROM users WHERE id = $1", id).Scan(&name); err != nil {
    + 		if err := rows.Scan(&name); err != nil {
      			return nil, err
      		}
      		out = append(out, name)
      	}
    - 	return out, nil
    + 	return out, rows.Err()
      }

- kind: quadratic-scan
  category: performance
  severity: info
  file: tags.go
  code: |2
      package tags

      import "slices"

      func common(all, wanted []string) (out []string) {
    + 	slices.Sort(wanted)
      	for _, tag := range all {
    ! 		if slices.Contains(wanted, tag) {
    + 		if _, ok := slices.BinarySearch(wanted, tag); ok {
      			out = append(out, tag)
      		}
      	}
      	return out
      }

- kind: string-building
  category: performance
  severity: info
  file: lines.go
  code: |2
      package lines

    + import "strings"
    +
      func render(lines []string) string {
    - 	out := ""
    + 	var out strings.Builder
      	for _, line := range lines {
    ! 		out += line + "\n"
    + 		out.WriteString(line + "\n")
      	}
    - 	return out
    + 	return out.String()
      }

- kind: complexity
  category: quality
  severity: info
  file: form.go
  code: |2
      package form

    * func missing(form map[string]string) (out []string) {
    - {{repeat 13}}
    + {{repeat 4}}
      	if form["line{{n}}"] == "" {
      		out = append(out, "line{{n}}")
      	}
      {{end}}
      	return out
      }

- kind: deep-nesting
  category: quality
  severity: info
  file: cube.go
  code: |2
      package cube

    * func walk(cube [][][]int, see func(int)) {
      	for _, plane := range cube {
      		if len(plane) > 0 {
    ! 			for _, row := range plane {
    ! 				if len(row) > 0 {
    ! 					for _, cell := range row {
    ! 						if cell > 0 {
    ! 							see(cell)
    - 						}
    - 					}
    - 				}
    - 			}
    + 			see(len(plane))
      		}
      	}
      }

- kind: long-function
  category: quality
  severity: info
  file: flags.go
  code: |2
      package flags

      import "flag"

    * func define(set *flag.FlagSet) {
    - {{repeat 200}}
    + {{repeat 15}}
      	set.Int("port-{{n}}", 0, "the port of listener {{n}}")
      {{end}}
      }

- kind: missing-docstring
  category: documentation
  severity: info
  file: words.go
  code: |2
      // Package words is part of the service.
      package words

      import "strings"

    + // Title returns the first line of text, trimmed.
    * func Title(text string) string {
      	line, _, _ := strings.Cut(text, "\n")
      	line = strings.TrimPrefix(line, "#")
      	return strings.TrimSpace(line)
      }
