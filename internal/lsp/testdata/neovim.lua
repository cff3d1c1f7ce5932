-- This drives the server through Neovim's own client, set up as the manual says. The current folder has the shaders.
-- An error ends Neovim with a status other than 0.

local function same(got, want)
  assert(vim.deep_equal(got, want), 'got ' .. vim.inspect(got) .. ', want ' .. vim.inspect(want))
end

local function await(what, condition)
  assert(vim.wait(60000, condition, 5), 'waited in vain for ' .. what)
end

local function edit(name)
  vim.cmd.edit(name)
  await('the server', function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
end

-- Puts the cursor at the first match of a pattern, and returns the parameters of a request there.
local function at(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern, 'c') > 0, 'the buffer has no ' .. pattern)
  return vim.lsp.util.make_position_params(0, 'utf-16')
end

local function ask(method, params)
  local response = assert(vim.lsp.get_clients({ bufnr = 0 })[1]:request_sync('textDocument/' .. method, params, 60000))
  assert(not response.err, vim.inspect(response.err))
  return response.result
end

local function has(pattern) return vim.fn.search(pattern, 'cnw') > 0 end
local function labels(items) return vim.tbl_map(function(item) return item.label or item.name end, items) end

local function await_errors(buffer, count)
  await(count .. ' errors', function() return #vim.diagnostic.get(buffer) == count end)
  return vim.diagnostic.get(buffer)
end

-- GLSL: a mistake after wide characters, its fix, and a rename into a header that is not open.
edit('scene.frag')
local scene = vim.api.nvim_get_current_buf()
vim.cmd([[%s@^    color = texture@/* é🙂 */ colour = texture@]])
local mistake = await_errors(0, 1)[1]
same(mistake.message, "unknown name 'colour'; did you mean 'color'?")
same(vim.api.nvim_buf_get_text(0, mistake.lnum, mistake.col, mistake.end_lnum, mistake.end_col, {}), { 'colour' })
at('colour')
vim.lsp.buf.code_action({ apply = true })
await_errors(0, 0)
assert(has([[🙂 \*/ color = texture]]))

local hover = ask('hover', at('Light lights')).contents
same(hover.kind, 'markdown')
assert(hover.value:find('A light that is infinitely far away', 1, true), hover.value)
assert(hover.value:find('Light (std140): size 32, alignment 16, padding 16', 1, true), hover.value)
same(labels(ask('completion', at([[scene\.\zscount]]))), { 'view', 'lights', 'count' })
local help = ask('signatureHelp', at('normalize'))
same({ help.signatures[1].label, help.activeParameter }, { 'vec3 shade(Light light, vec3 n)', 1 })
local symbols = labels(ask('documentSymbol', at('main')))
same(symbols, { 'MAX_LIGHTS', 'Scene', 'scene', 'albedo', 'normal', 'uv', 'color', 'main' })

at('shade')
vim.lsp.buf.rename('illuminate')
await('the rename', function() return has('illuminate(scene') end)
await('the header', function() return #ask('definition', at('illuminate')) == 1 end) -- Neovim opens it to edit it.
vim.lsp.buf.definition()
await('the jump', function() return vim.fn.expand('%:t') == 'lighting.glsl' end)
same(vim.fn.getline('.'), 'vec3 illuminate(Light light, vec3 n) {')

-- The header is not saved, and is checked with the shader's macro. A change in it is an error in the shader.
vim.cmd('%s/AMBIENT/DARK/')
same(await_errors(scene, 1)[1].message, "unknown name 'AMBIENT'")
same(vim.diagnostic.get(0), {})

-- WESL: an import, inlay hints and formatting.
edit('main.wesl')
vim.lsp.inlay_hint.enable(true)
await('the hints', function() return #vim.lsp.inlay_hint.get({ bufnr = 0 }) == 1 end)
same(vim.lsp.inlay_hint.get({ bufnr = 0 })[1].inlay_hint.label, ': vec2<f32>')
same(labels(ask('completion', at([[noise::\zshash]]))), { 'seed', 'hash' })
local references = at('hash(')
references.context = { includeDeclaration = true }
same(#ask('references', references), 3)
vim.lsp.buf.format()
assert(has('^    let jitter = hash(p.xy);$'))

-- HLSL and luv.
edit('particles.hlsl')
same(ask('hover', at([[physics::\zsgravity]])).contents.value, '```hlsl\nstatic const float gravity = -9.81\n```')
edit('wrong.luv')
await_errors(0, 1)
