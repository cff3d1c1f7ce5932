package vulkan

// This file records commands into the one command buffer, runs it and waits. A barrier follows every command, so each
// sees what all before it have written, in this submission or an earlier one, and so does the host.

import (
	"context"
	"iter"
	"time"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/run"
)

// pollInterval is how often a submission that can be cancelled looks at its context.
const pollInterval = 20 * time.Millisecond

// Submit runs commands and waits for them. If the context ends while they run, the device's objects are lost.
func (d *Device) Submit(ctx context.Context, commands []run.Command) error {
	if err := ctx.Err(); err != nil || len(commands) == 0 {
		return err
	}
	for i := range commands {
		if err := checkCommand(&commands[i]); err != nil {
			return err
		}
	}
	l := d.current
	l.submissions++
	scratch := l.newObject()
	defer scratch.Close()
	l.begin()
	for i := range commands {
		l.record(&commands[i], scratch)
		l.barrier()
	}
	l.start()
	if !l.wait(ctx) {
		l.abandon()
		return ctx.Err()
	}
	return l.finish()
}

// checkCommand refuses objects that have been lost, and uses of an image that its format does not allow.
func checkCommand(c *run.Command) error {
	p := c.Pipeline.(*pipeline)
	if target, ok := c.Target.(*image); ok && target.lost != nil {
		return target.lost
	}
	mayFilter := false
	for kind, r := range p.resourcesOf(c) {
		mayFilter = mayFilter || kind == run.PlainSampler && !r.Sampler.Nearest
	}
	for kind, r := range p.resourcesOf(c) {
		if b, ok := r.Buffer.(*buffer); ok && b.lost != nil {
			return b.lost
		}
		if m, ok := r.Image.(*image); ok {
			if err := m.checkUse(kind, mayFilter || kind == run.CombinedImage && !r.Sampler.Nearest); err != nil {
				return err
			}
		}
	}
	return p.lost
}

// resourcesOf yields a command's resources, each with the kind of its binding.
func (p *pipeline) resourcesOf(c *run.Command) iter.Seq2[run.Kind, run.Resource] {
	return func(yield func(run.Kind, run.Resource) bool) {
		rest := c.Resources
		for _, b := range p.bindings {
			for _, r := range rest[:b.Count] {
				if !yield(b.Kind, r) {
					return
				}
			}
			rest = rest[b.Count:]
		}
	}
}

func (l *logical) record(c *run.Command, scratch *object) {
	p := c.Pipeline.(*pipeline)
	l.call("vkCmdBindPipeline", l.commands, p.bindPoint, p.handle)
	if len(c.Resources) > 0 {
		sets := p.groupFor(c.Resources, scratch).sets
		l.call("vkCmdBindDescriptorSets", l.commands, p.bindPoint, p.layout,
			0, uintptr(len(sets)), uintptr(unsafe.Pointer(&sets[0])), 0, 0)
	}
	if len(c.Push) > 0 {
		l.call("vkCmdPushConstants", l.commands, p.layout, uintptr(p.stages),
			0, uintptr(len(c.Push)), uintptr(unsafe.Pointer(&c.Push[0])))
	}
	if p.bindPoint == bindGraphics {
		l.draw(c)
		return
	}
	l.call("vkCmdDispatch", l.commands, uintptr(c.Groups[0]), uintptr(c.Groups[1]), uintptr(c.Groups[2]))
}

// transfer runs the commands that a function records, which take little time, and waits for them.
func (l *logical) transfer(record func()) {
	l.begin()
	record()
	l.barrier()
	l.start()
	l.wait(context.Background())
}

func (l *logical) begin() {
	l.try("vkResetCommandPool", l.device, l.pool, 0)
	info := &commandBufferBeginInfo{header: headerOf(typeCommandBufferBegin)}
	l.try("vkBeginCommandBuffer", l.commands, uintptr(unsafe.Pointer(info)))
}

// barrier makes all that has been written so far visible to what follows, the host too.
func (l *logical) barrier() {
	barrier := &memoryBarrier{header: headerOf(typeMemoryBarrier), before: accessWrite, after: accessRead | accessWrite}
	l.call("vkCmdPipelineBarrier", l.commands, allCommands, allCommands|stageHost, 0,
		1, uintptr(unsafe.Pointer(barrier)), 0, 0, 0, 0)
}

func (l *logical) start() {
	l.try("vkEndCommandBuffer", l.commands)
	l.try("vkResetFences", l.device, 1, uintptr(unsafe.Pointer(&l.fence)))
	info := &submitInfo{header: headerOf(typeSubmit), commands: listOf(l.commands)}
	l.try("vkQueueSubmit", l.queue, 1, uintptr(unsafe.Pointer(info)), l.fence)
}

// wait reports whether the commands have ended, or failed, before the context.
func (l *logical) wait(ctx context.Context) bool {
	timeout := uintptr(pollInterval)
	for l.try("vkWaitForFences", l.device, 1, uintptr(unsafe.Pointer(&l.fence)), 1, timeout) == resultTimeout {
		if ctx.Err() != nil {
			return false
		}
	}
	return true
}
