package cpu

// A batch of a compute shader is a run of whole workgroups, side by side in its lanes.

import (
	"context"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// MaxInvocations is how many a workgroup may have.
const MaxInvocations = 1024

// leastBatches is how many a dispatch is cut into if it has as many workgroups, so that there is work for many cores.
const leastBatches = 32

// Dispatch runs a compute shader over that many workgroups. If checks find anything, the error is [Findings].
func (p *Program) Dispatch(ctx context.Context, resources Resources, groups [3]uint32) error {
	j := p.newJob(ctx, resources)
	j.groups = groups
	total := uint64(groups[0]) * uint64(groups[1]) * uint64(groups[2])
	perBatch := max(min(uint64(p.groupsPerBatch), total/leastBatches), 1)
	return p.runBatches(j, (total+perBatch-1)/perBatch, func(m *machine, i uint64) {
		m.batch.first = i * perBatch
		m.batch.count = int(min(perBatch, total-m.batch.first))
		m.startWorkgroups()
		if p.options.InOrder && !p.hasBarrier {
			m.runSubgroupsInTurn()
		} else {
			m.run()
		}
	})
}

func (m *machine) runSubgroupsInTurn() {
	all := slices.Clone(m.active.bits)
	m.active.clear()
	for i, lanes := range all {
		if lanes != 0 && m.err == nil {
			m.active.add(i*SubgroupSize, lanes)
			m.run()
		}
	}
}

func (p *Program) invocations() int { return p.size[0] * p.size[1] * p.size[2] }

// groupStride returns how many lanes a workgroup takes. A subgroup must not have lanes of two workgroups.
func (p *Program) groupStride() int {
	if p.hasSubgroups {
		return roundUpTo8(p.invocations())
	}
	return p.invocations()
}

func (m *machine) startWorkgroups() {
	p := m.program
	if stride := p.groupStride(); stride == p.invocations() {
		m.active.addRange(0, m.batch.count*stride)
	} else {
		for i := range m.batch.count {
			m.active.addRange(i*stride, i*stride+p.invocations())
		}
	}
	m.active.listBlocks()
	clear(m.shared[0].Data[:p.sharedSize*m.batch.count])

	m.batch.groups = m.batch.groups[:0]
	id := m.job.groupID(m.batch.first)
	for range m.batch.count {
		m.batch.groups = append(m.batch.groups, id)
		for axis := range id {
			id[axis]++
			if id[axis] < m.job.groups[axis] {
				break
			}
			id[axis] = 0
		}
	}
}

// groupID returns the workgroup that has an index.
func (j *job) groupID(index uint64) (id [3]uint32) {
	for axis, count := range j.groups {
		id[axis] = uint32(index % uint64(count))
		index /= uint64(count)
	}
	return id
}

// localID returns the invocation that a lane of a workgroup is.
func (p *Program) localID(lane int) [3]uint32 {
	width := p.size[0]
	if p.hasQuads { // Each run of lanes that fills two rows goes through them quad by quad.
		inRows := lane % (2 * width)
		lane += inRows/4*2 + inRows&rightOfQuad + inRows&bottomOfQuad/2*width - inRows
	}
	return [3]uint32{uint32(lane % width), uint32(lane / width % p.size[1]), uint32(lane / width / p.size[1])}
}

// startCompute reads the size of the workgroups.
func (t *translator) startCompute(entry *ir.Entry) {
	p := t.program
	for axis, length := range entry.Size {
		n, isKnown := t.Known(length)
		if !isKnown || n == 0 {
			refuse("a workgroup whose size is not a positive constant")
		}
		p.size[axis] = int(min(n, MaxInvocations+1))
	}
	if p.invocations() > MaxInvocations {
		refuse("workgroups of more than %d invocations", MaxInvocations)
	}
	for _, mode := range entry.Modes {
		if mode.Kind == spirv.ExecutionModeDerivativeGroupQuadsKHR {
			p.hasQuads = p.size[0]%2 == 0 && p.size[1]%2 == 0
		}
	}
}

// perGroup appends a step that gives the lanes of each workgroup a word. The function takes its index in the batch.
func (t *translator) perGroup(word func(m *machine, group int) uint32) reg {
	return t.compute(func(m *machine, s *step) {
		result := &m.registers[s.out[0]]
		first := word(m, 0)
		result.fill(first)
		stride := m.program.groupStride()
		for i := 1; i < m.batch.count; i++ {
			own := word(m, i)
			if own == first {
				continue
			}
			result.spread(m.program.lanes)
			for lane := i * stride; lane < (i+1)*stride; lane++ {
				result.set(lane, own)
			}
		}
	})
}

// inGroup returns a table whose function takes a lane's index in its workgroup.
func (t *translator) inGroup(of func(lane int) uint32) scalar {
	p := t.program
	return word(t.table(func(lane int) uint32 { return of(lane % p.groupStride()) }))
}

func (t *translator) computeBuiltIn(builtIn spirv.BuiltIn) value {
	p := t.program
	group := func(axis int) scalar {
		return word(t.perGroup(func(m *machine, i int) uint32 { return m.batch.groups[i][axis] }))
	}
	local := func(axis int) scalar {
		if p.size[axis] == 1 {
			return t.uint(0)
		}
		return t.inGroup(func(lane int) uint32 { return p.localID(lane)[axis] })
	}
	switch builtIn {
	case spirv.BuiltInNumWorkgroups:
		return generate(3, func(axis int) scalar {
			return word(t.parameter(func(m *machine) uint32 { return m.job.groups[axis] }))
		})
	case spirv.BuiltInWorkgroupSize:
		return generate(3, func(axis int) scalar { return t.uint(p.size[axis]) })
	case spirv.BuiltInWorkgroupId:
		return generate(3, group)
	case spirv.BuiltInLocalInvocationId:
		return generate(3, local)
	case spirv.BuiltInGlobalInvocationId:
		return generate(3, func(axis int) scalar {
			return word(t.scaleAndAdd(group(axis).low, uint32(p.size[axis]), local(axis).low))
		})
	case spirv.BuiltInLocalInvocationIndex:
		return value{t.inGroup(func(lane int) uint32 {
			id := p.localID(lane)
			return (id[2]*uint32(p.size[1])+id[1])*uint32(p.size[0]) + id[0]
		})}
	case spirv.BuiltInSubgroupId:
		return value{t.inGroup(func(lane int) uint32 { return uint32(lane / SubgroupSize) })}
	case spirv.BuiltInNumSubgroups:
		return value{t.uint(roundUpTo8(p.invocations()) / SubgroupSize)}
	}
	return nil
}
