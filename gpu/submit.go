package gpu

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spindle-gpu/spindle/internal/run"
)

// Submit runs steps in order, and waits for them. Each sees all that those before it have written. If any step is
// wrong, none is run. Many steps in one submission cost less than one submission for each.
//
// If the context ends first, Submit returns its error. A GPU cannot be stopped, so if the steps were running on one,
// the device's pipelines, buffers and images are lost: each then gives an error, and new ones can be made. The same
// happens when a driver resets its device.
func (d *Device) Submit(ctx context.Context, steps ...Step) error {
	return d.inTurn(ctx, func() error {
		host := hostData{device: d}
		defer host.release()
		commands := make([]run.Command, len(steps))
		for i := range steps {
			err := d.prepare(&commands[i], &steps[i], &host)
			if err != nil && len(steps) > 1 {
				return fmt.Errorf("step %d: %w", i, err)
			}
			if err != nil {
				return err
			}
			host.step++
		}
		if err := host.checkOverlaps(); err != nil {
			return err
		}
		if err := d.backend.Submit(ctx, commands); err != nil {
			return withFindings(err, steps)
		}
		return host.download()
	})
}

// prepare turns a step into a command, and copies the Go memory that it names to the device.
func (d *Device) prepare(c *run.Command, s *Step, host *hostData) (err error) {
	if s.pipeline == nil {
		return errors.New("the step has no pipeline")
	}
	if err := cmp.Or(s.err, d.checkOwner("pipeline", s.pipeline.device)); err != nil {
		return err
	}
	*c = run.Command{Push: s.push, Groups: s.groups, Resources: make([]run.Resource, len(s.elements))}
	for i := range s.elements {
		c.Resources[i], err = resourceOf(&s.elements[i], host)
		if err != nil {
			return err
		}
	}
	if s.target != nil {
		if s.target.backend == nil {
			return errClosedImage
		}
		c.Target = s.target.backend
		c.Vertices = 3
	}
	c.Pipeline, err = s.pipeline.variantFor(s.layout)
	return err
}

func resourceOf(e *element, host *hostData) (r run.Resource, err error) {
	r.Sampler = e.sampler
	switch {
	case e.buffer != nil && e.buffer.backend == nil:
		err = errClosedBuffer
	case e.buffer != nil:
		r.Buffer = e.buffer.backend
	case e.image != nil && e.image.backend == nil:
		err = errClosedImage
	case e.image != nil:
		r.Image = e.image.backend
	case e.kind == bufferArg:
		r.Buffer, err = host.uploadBuffer(e)
	case e.kind == imageArg:
		r.Image, err = host.uploadImage(e)
	}
	return r, err
}
