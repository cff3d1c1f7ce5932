// Package luv is the front end for luv.
package luv

// A Frontend holds the storage that one compile after another reuses.
type Frontend struct{}
