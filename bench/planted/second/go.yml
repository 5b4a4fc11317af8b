- kind: sql-injection
  category: security
  severity: medium
  file: store.go
  code: |2
      package store

      import (
      	"context"
      	"database/sql"
      )

      type store struct{ db *sql.DB }

      func (s *store) remove(ctx context.Context, owner string) error {
    ! 	_, err := s.db.ExecContext(ctx, "DELETE FROM notes WHERE owner = '"+owner+"'")
    + 	_, err := s.db.ExecContext(ctx, "DELETE FROM notes "+"WHERE owner = ?", owner)
      	return err
      }

- kind: command-injection
  category: security
  severity: medium
  file: clone.go
  code: |2
      package clone

      import (
      	"context"
    - 	"fmt"
      	"os/exec"
      )

      func clone(ctx context.Context, url string) error {
    ! 	script := fmt.Sprintf("git clone %s checkout", url)
    ! 	return exec.CommandContext(ctx, "bash", "-c", script).Run()
    + 	return exec.CommandContext(ctx, "git", "clone", "--", url, "checkout").Run()
      }

- kind: html-injection
  category: security
  severity: medium
  file: greet.go
  code: |2
      package greet

      import (
      	"fmt"
    + 	"html"
      	"net/http"
      )

      func greet(w http.ResponseWriter, r *http.Request) {
      	name := r.URL.Query().Get("name")
    ! 	fmt.Fprintf(w, "<h1>Hello %s</h1>", name)
    + 	fmt.Fprintf(w, "<h1>Hello %s</h1>", html.EscapeString(name))
      }

- kind: weak-crypto
  category: security
  severity: medium
  file: seal.go
  code: |2
      package seal

      import (
    + 	"crypto/aes"
      	"crypto/cipher"
    - 	"crypto/des"
      )

      func block(key []byte) (cipher.Block, error) {
    ! 	return des.NewCipher(key)
    + 	return aes.NewCipher(key)
      }

- kind: disabled-tls-check
  category: security
  severity: medium
  file: dial.go
  code: |2
      package dial

      import "crypto/tls"

      func dial(addr string) (*tls.Conn, error) {
      	cfg := &tls.Config{MinVersion: tls.VersionTLS12}
    ! 	cfg.InsecureSkipVerify = true
    + 	cfg.InsecureSkipVerify = false
      	return tls.Dial("tcp", addr, cfg)
      }

- kind: comparison
  category: logic
  severity: medium
  file: stats.go
  code: |2
      package stats

      import "math"

      func orZero(mean float64) float64 {
    ! 	if mean == math.NaN() {
    + 	if math.IsNaN(mean) {
      		return 0
      	}
      	return mean
      }

- kind: closure
  category: logic
  severity: medium
  file: fanout.go
  code: |2
      package fanout

      import "golang.org/x/sync/errgroup"

      func shards(n int, load func(int) error) error {
      	var g errgroup.Group
      	for i := 0; i < n; i++ {
    ! 		g.Go(func() error { return load(i) })
    + 		shard := i
    + 		g.Go(func() error { return load(shard) })
      	}
      	return g.Wait()
      }

- kind: query-or-request-in-loop
  category: performance
  severity: medium
  file: orders.go
  code: |2
      package orders

      import "gorm.io/gorm"

      type order struct{ ID, Total int }

      func revenue(db *gorm.DB, ids []int) (sum int) {
    - 	for _, id := range ids {
    - 		var o order
    ! 		db.First(&o, id)
    + 	var orders []order
    + 	db.Find(&orders, ids)
    + 	for _, o := range orders {
      		sum += o.Total
      	}
      	return sum
      }

- kind: quadratic-scan
  category: performance
  severity: info
  file: match.go
  code: |2
      package match

      type user struct{ id, name string }

      func resolve(ids []string, users []user) (out []string) {
    + 	byID := map[string]string{}
    + 	for _, u := range users {
    + 		byID[u.id] = u.name
    + 	}
    * 	for _, id := range ids {
    ! 		for _, u := range users {
    ! 			if u.id == id {
    - 				out = append(out, u.name)
    - 			}
    - 		}
    + 		out = append(out, byID[id])
      	}
      	return out
      }

- kind: string-building
  category: performance
  severity: info
  file: dump.go
  code: |2
      package dump

      import "fmt"
    + import "strings"

      func dump(counts map[string]int) string {
    - 	var text string
    + 	var text strings.Builder
      	for key, count := range counts {
    ! 		text += fmt.Sprintf("%s=%d\n", key, count)
    + 		fmt.Fprintf(&text, "%s=%d\n", key, count)
      	}
    - 	return text
    + 	return text.String()
      }

- kind: complexity
  category: quality
  severity: info
  file: bands.go
  code: |2
      package bands

      type scale struct{ limits map[string]int }

    * func (s scale) band(v int) string {
    - {{repeat 7}}
    + {{repeat 2}}
      	if v >= s.limits["low{{n}}"] && v < s.limits["high{{n}}"] {
      		return "band{{n}}"
      	}
      {{end}}
      	return ""
      }

- kind: deep-nesting
  category: quality
  severity: info
  file: events.go
  code: |2
      package events

    * func forward(in chan map[string][]string, out chan string) {
      	for batch := range in {
      		for topic, events := range batch {
    ! 			if topic != "" {
    ! 				for _, event := range events {
    ! 					if event != "" {
    ! 						if len(out) < cap(out) {
    ! 							out <- event
    - 						}
    - 					}
    - 				}
    - 			}
    + 			out <- topic + events[0]
      		}
      	}
      }

- kind: long-function
  category: quality
  severity: info
  file: mux.go
  code: |2
      package mux

      import "net/http"

    * func routes(mux *http.ServeMux, page func(string) http.Handler) {
    - {{repeat 160}}
    + {{repeat 20}}
      	mux.Handle("/help/{{n}}", page("help{{n}}"))
      {{end}}
      }

- kind: missing-docstring
  category: documentation
  severity: info
  file: stack.go
  code: |2
      // Package stack is part of the service.
      package stack

      // Stack holds values, last in first out.
      type Stack struct{ items []int }

    + // Pop removes and returns the newest value.
    * func (s *Stack) Pop() int {
      	last := len(s.items) - 1
      	top := s.items[last]
      	s.items = s.items[:last]
      	return top
      }
