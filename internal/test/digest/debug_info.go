package main

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/suite"
)

// checkDebugInfo returns what debug information changes in a case that it must not: whether it compiles, what the host
// sees of it, and without the optimizer its code.
func checkDebugInfo(c *suite.Case) error {
	for _, optimizes := range [...]bool{false, true} {
		options := c.Options
		options.Optimize = options.Optimize || optimizes
		plain, err := spindle.Compile(c.File, c.Text, options)
		if err != nil {
			return nil //nolint:nilerr // Whether it compiles is for the judge to say.
		}
		var broken error
		options.DebugInfo = true
		options.AfterPass = func(_ string, module fmt.Stringer) {
			broken = errors.Join(broken, module.(*ir.Module).Verify())
		}
		described, err := spindle.Compile(c.File, c.Text, options)
		switch {
		case err != nil || broken != nil:
			return errors.Join(err, broken)
		case !reflect.DeepEqual(hostView(plain), hostView(described)):
			return errors.New("its reflection differs")
		case !options.Optimize && !slices.Equal(operations(plain), operations(described)):
			return errors.New("its code differs")
		}
	}
	return nil
}

func hostView(m *spindle.Module) spindle.Reflection {
	r := *m.Reflection()
	isForDebugger := func(name string) bool { return name == "SPV_KHR_non_semantic_info" }
	r.Extensions = slices.DeleteFunc(slices.Clone(r.Extensions), isForDebugger)
	return r
}

// operations lists those of a module's functions, but for lines and extended instructions that give nothing.
func operations(m *spindle.Module) (list []spirv.Op) {
	module, _ := spirv.Split(m.Words())
	var void uint32
	for _, inst := range module.Instructions {
		isSilent := inst.Op == spirv.OpLine || inst.Op == spirv.OpExtInst && inst.Words[0] == void
		switch {
		case inst.Op == spirv.OpTypeVoid:
			void = inst.Words[0]
		case inst.Op == spirv.OpFunction, list != nil && !isSilent:
			list = append(list, inst.Op)
		}
	}
	return list
}
