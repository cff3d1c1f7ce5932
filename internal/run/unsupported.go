package run

import (
	"errors"
	"fmt"
)

// Unsupported returns an error which says that a device lacks what a right shader needs. It matches
// [errors.ErrUnsupported], and the command exits with status 3 for it.
func Unsupported(format string, args ...any) error { return unsupported(fmt.Sprintf(format, args...)) }

type unsupported string

func (u unsupported) Error() string { return string(u) }

func (unsupported) Unwrap() error { return errors.ErrUnsupported }
