package spindle

import (
	"errors"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/driver"
)

func TestAFaultIsAnError(t *testing.T) {
	_, err := run(t.Context(), "a.wgsl", nil, &Options{}, func(*driver.Compiler) { panic("broken") }, nil)
	failure, ok := errors.AsType[*Error](err)
	if !ok || failure.Kind != InternalFault || !strings.Contains(err.Error(), "broken") {
		t.Errorf("got %v, want an internal fault that names the cause", err)
	}
}
