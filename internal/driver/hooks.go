package driver

import "context"

// Hooks let a user of the library that is part of this project see inside a compile, as the language server does.
// They travel in the context, so the library checks and converts the options as ever, and exports nothing for them.
type Hooks struct {
	Before func(*Job)          // may change the job, which has been filled in
	After  func(*Job, *Result) // is called even if the task has failed; neither argument outlives the call
}

type hooksKey struct{}

// WithHooks returns a context that makes Run call the hooks around its task.
func WithHooks(ctx context.Context, hooks *Hooks) context.Context {
	return context.WithValue(ctx, hooksKey{}, hooks)
}
