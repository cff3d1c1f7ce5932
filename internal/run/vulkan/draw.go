package vulkan

// This file has what is particular to draws. Each is a render pass of its own, which clears its one attachment.

import (
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/run"
)

// createGraphics makes a pipeline that draws triangles without vertex buffers, culling or a test of depth.
func (p *pipeline) createGraphics(program *run.Program) {
	if p.formatFeatures(program.Target)&canDraw == 0 {
		p.err = run.Unsupported("the device cannot draw on the format %s", program.Target.GLSLName())
		return
	}
	p.bindPoint = bindGraphics
	p.stages = stageAllGraphics
	p.createLayout()
	topology := uint32(triangleList)
	if program.Control.Module != nil {
		topology = patchList
	}
	blend := blendAttachment{writeMask: writeRGBA}
	if program.DualSource {
		blend.enable = 1
		blend.sourceColorFactor = factorSource1
		blend.sourceAlphaFactor = factorSource1
	}
	p.createWith("vkCreateGraphicsPipelines", unsafe.Pointer(&graphicsPipelineInfo{
		header:        headerOf(typeGraphicsPipeline),
		stages:        flaggedListOf(p.createStages(program)...),
		vertexInput:   &vertexInputInfo{header: headerOf(typeVertexInput)},
		inputAssembly: &inputAssemblyInfo{header: headerOf(typeInputAssembly), topology: topology},
		tessellation:  &tessellationInfo{header: headerOf(typeTessellation), controlPoints: 3},
		viewport: &viewportInfo{
			header:    headerOf(typeViewport),
			viewports: flaggedList[viewport]{count: 1},
			scissors:  list[rect]{count: 1},
		},
		rasterization: &rasterizationInfo{header: headerOf(typeRasterization), lineWidth: 1},
		multisample:   &multisampleInfo{header: headerOf(typeMultisample), samples: 1},
		colorBlend:    &colorBlendInfo{header: headerOf(typeColorBlend), attachments: flaggedListOf(blend)},
		dynamic: &dynamicStateInfo{
			header: headerOf(typeDynamicState),
			states: flaggedListOf[uint32](dynamicViewport, dynamicScissor),
		},
		layout:     p.layout,
		renderPass: p.renderPass(formats[program.Target]),
	}))
}

// renderPass returns the one that the logical device keeps for a format.
func (l *logical) renderPass(target format) handle {
	if l.renderPasses[target] == 0 {
		l.renderPasses[target] = create(l.shared, "RenderPass", &renderPassInfo{
			header: headerOf(typeRenderPass),
			attachments: flaggedListOf(attachment{
				format:        target,
				samples:       1,
				loadOp:        loadOpClear,
				initialLayout: layoutGeneral,
				finalLayout:   layoutGeneral,
			}),
			subpasses: listOf(subpass{colors: listOf(attachmentReference{layout: layoutGeneral})}),
		})
	}
	return l.renderPasses[target]
}

// draw records a draw, whose pipeline and resources are bound.
func (l *logical) draw(c *run.Command) {
	target := c.Target.(*image)
	area := &rect{width: uint32(target.info.Width), height: uint32(target.info.Height)}
	renderPass := l.renderPass(formats[target.info.Format])
	if target.framebuffer == 0 {
		target.framebuffer = create(target.object, "Framebuffer", &framebufferInfo{
			header:     headerOf(typeFramebuffer),
			renderPass: renderPass,
			views:      listOf(target.view),
			width:      area.width,
			height:     area.height,
			layers:     1,
		})
	}
	view := &viewport{width: float32(area.width), height: float32(area.height), maxDepth: 1}
	l.call("vkCmdSetViewport", l.commands, 0, 1, uintptr(unsafe.Pointer(view)))
	l.call("vkCmdSetScissor", l.commands, 0, 1, uintptr(unsafe.Pointer(area)))

	begin := &renderPassBeginInfo{
		header:      headerOf(typeRenderPassBegin),
		renderPass:  renderPass,
		framebuffer: target.framebuffer,
		area:        *area,
		clearValues: listOf([4]uint32{}),
	}
	l.call("vkCmdBeginRenderPass", l.commands, uintptr(unsafe.Pointer(begin)), 0)
	if c.Feedback != nil {
		l.call("vkCmdBindTransformFeedbackBuffersEXT", l.commands,
			0, 1, uintptr(unsafe.Pointer(&c.Feedback.(*buffer).handle)), uintptr(unsafe.Pointer(new(uint64))), 0)
		l.call("vkCmdBeginTransformFeedbackEXT", l.commands, 0, 0, 0, 0)
	}
	l.call("vkCmdDraw", l.commands, uintptr(c.Vertices), 1, 0, 0)
	if c.Feedback != nil {
		l.call("vkCmdEndTransformFeedbackEXT", l.commands, 0, 0, 0, 0)
	}
	l.call("vkCmdEndRenderPass", l.commands)
}
