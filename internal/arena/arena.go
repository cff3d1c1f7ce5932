// Package arena gives out values and slices that all end their lives together, from storage that is used again.
//
// An Arena cuts them one after another from large chunks. Nothing is freed by itself: Reset takes back all at once, and
// keeps the chunks. So a second compile of the same size allocates nothing.
//
//	var types arena.Arena[Type]
//	t := types.New(Type{...}) // good until types.Reset()
package arena

// The first chunk is small, since a command compiles one shader and ends.
const (
	minChunk = 16
	maxChunk = 1024
)

// An Arena holds values of one type. What it gives out is good until Reset. The zero Arena is ready.
type Arena[T any] struct {
	chunks [][]T // the length of each is what has been given out of it
	next   int   // the first that may have room
}

// Make returns n zero values, with no room after them.
func (a *Arena[T]) Make(n int) []T {
	if n > maxChunk {
		return make([]T, n)
	}
	for ; a.next < len(a.chunks); a.next++ {
		if chunk := a.chunks[a.next]; n <= cap(chunk)-len(chunk) {
			end := len(chunk) + n
			a.chunks[a.next] = chunk[:end]
			return chunk[len(chunk):end:end]
		}
	}
	a.chunks = append(a.chunks, make([]T, n, max(n, min(minChunk<<min(len(a.chunks), 8), maxChunk))))
	return a.chunks[a.next][:n:n]
}

// New returns a pointer to a copy of v.
func (a *Arena[T]) New(v T) *T {
	p := &a.Make(1)[0]
	*p = v
	return p
}

// Append is the built-in append, with the arena's storage.
func (a *Arena[T]) Append(s []T, more ...T) []T {
	if n := len(s) + len(more); n > cap(s) {
		s = append(a.Make(max(n, 2*len(s)))[:0], s...)
	}
	return append(s, more...)
}

// Reset takes back all that was given out.
func (a *Arena[T]) Reset() {
	for i, chunk := range a.chunks {
		clear(chunk)
		a.chunks[i] = chunk[:0]
	}
	a.next = 0
}

// Emptied returns a map with nothing in it, which is m unless that is nil or would take long to clear again and again.
func Emptied[K comparable, V any](m map[K]V) map[K]V {
	if m == nil || len(m) > maxChunk {
		return map[K]V{}
	}
	clear(m)
	return m
}

// Put sets an entry of a map, which it makes if it is nil, and returns the value. A map that most compiles never fill
// then costs them nothing.
func Put[K comparable, V any](m *map[K]V, key K, value V) V {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
	return value
}

// Reserve returns s with room for n more. Unlike append, it leaves new room untouched, so that costs nothing until it
// is used.
func Reserve[T any](s []T, n int) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	return append(make([]T, 0, max(len(s)+n, 4*len(s))), s...)
}

// Zeros returns n zero values, in the storage of s if that is enough.
func Zeros[T any](s []T, n int) []T { return append(s[:0], make([]T, n)...) }
