package luv

var AllShaders = allShaders
