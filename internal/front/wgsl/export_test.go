package wgsl

var AllShaders = allShaders
