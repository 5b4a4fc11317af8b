base:
  go.mod: |
    module example.com/shop

    go 1.21
  Makefile: "lint:\n\tgo vet ./...\n"
  stock.go: |
    package shop

    type Stock struct {
    	Items int
    }
  report.go: |
    package shop

    func IsEmpty(stock *Stock) bool {
    	current := *stock
    	return current.Items == 0
    }
  report_test.go: |
    package shop

    import "testing"

    func TestIsEmpty(t *testing.T) {
    	if !IsEmpty(&Stock{}) {
    		t.Fatal("a new stock has items")
    	}
    }
cases:
  - kind: a new lock is copied by unchanged code
    rule: check/go-vet
    severity: medium
    at: { path: stock.go, text: Mutex }
    fault:
      stock.go:
        - { from: "type Stock struct {", to: "import \"sync\"\n\ntype Stock struct {" }
        - { from: "Items int", to: "Items int\n\tLock  sync.Mutex" }
    twin:
      stock.go:
        - { from: "type Stock struct {", to: "import \"sync\"\n\ntype Stock struct {" }
        - { from: "Items int", to: "Items int\n\tLock  *sync.Mutex" }
