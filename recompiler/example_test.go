package recompiler_test

import (
	"context"
	"fmt"
	"log"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/recompiler"
)

// The toy machine has eight registers, a flag, and one buffer of words. An instruction is four bytes.
type instruction struct{ opcode, d, a, b uint8 }

const (
	thread = iota // d = the thread's number
	number        // d = b
	load          // d = buffer[a]
	store         // buffer[a] = d
	add           // d = a + b
	mul           // d = a * b
	less          // flag = a < b
	jumpIf        // if the flag is set, go to instruction b
)

// toy replaces each word of the buffer by its factorial.
var toy = []instruction{
	{thread, 0, 0, 0},
	{load, 1, 0, 0},
	{number, 2, 0, 1}, // the product
	{number, 3, 0, 0}, // the factor
	{number, 4, 0, 1},
	{add, 3, 3, 4},
	{mul, 2, 2, 3},
	{less, 0, 3, 1},
	{jumpIf, 0, 0, 5},
	{store, 2, 0, 0},
}

func translate(code []instruction) *recompiler.Program {
	b := recompiler.New(recompiler.Config{Stage: recompiler.Compute, Workgroup: [3]int{4, 1, 1}})
	var registers [8]recompiler.Register
	for i := range registers {
		registers[i] = b.NewRegister(recompiler.U32)
	}
	flag := b.NewRegister(recompiler.Bool)
	buffer := recompiler.Resource{Kind: recompiler.StorageBuffer}
	get := func(r uint8) recompiler.Value { return b.Get(registers[r%8]) }
	offset := func(r uint8) recompiler.Value { return b.Op(recompiler.Mul, get(r), b.Uint(4)) }

	labels := map[int]recompiler.Label{}
	for _, in := range code {
		if in.opcode == jumpIf {
			labels[int(in.b)] = b.NewLabel()
		}
	}
	for i, in := range code {
		if label, isTarget := labels[i]; isTarget {
			b.Place(label)
		}
		b.At(uint32(4 * i))
		switch d := registers[in.d%8]; in.opcode {
		case thread:
			b.Set(d, b.Input(recompiler.Attribute{Name: recompiler.LocalID}))
		case number:
			b.Set(d, b.Uint(uint32(in.b)))
		case load:
			b.Set(d, b.Load(recompiler.U32, buffer, offset(in.a)))
		case store:
			b.Store(buffer, offset(in.a), b.Get(d))
		case add:
			b.Set(d, b.Op(recompiler.Add, get(in.a), get(in.b)))
		case mul:
			b.Set(d, b.Op(recompiler.Mul, get(in.a), get(in.b)))
		case less:
			b.Set(flag, b.Compare(recompiler.Less, get(in.a), get(in.b)))
		case jumpIf:
			b.GotoIf(b.Get(flag), labels[int(in.b)])
		}
	}
	return b.Finish()
}

func Example() {
	module, err := spindle.Recompile(context.Background(), "toy", translate(toy), spindle.Options{Optimize: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, binding := range module.Layout().Bindings {
		fmt.Println(binding.Kind, binding.Number, "is at binding", binding.Binding)
	}
	_, err = spindle.Recompile(context.Background(), "toy", translate(toy[8:]), spindle.Options{})
	fmt.Println(err)
	// Output:
	// storage 0 is at binding 0
	// toy: error: address 0x0: Finish: a label that is used here has not been given to Place
}
