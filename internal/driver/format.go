package driver

// Format is the task that lays out a text in WGSL or WESL.
func Format(c *Compiler) { c.result.Text = c.frontEnds.wgsl.Format(&c.Job.Job) }
