-- Runs under `nvim --headless -l`, with the set-up of docs/editor.md, and prints what Neovim was given.
local node, cli, file = unpack(arg)
vim.cmd("filetype on")
vim.lsp.config("tonewalk", {
  cmd = { node, cli, "lsp", "--stdio" },
  filetypes = { "markdown", "text", "gitcommit" },
  root_markers = { ".tonewalk", ".git" },
  settings = { tonewalk = { severity = "information" } },
})
vim.lsp.enable("tonewalk")
vim.cmd.edit(file)

local function marks(count)
  assert(vim.wait(30000, function() return #vim.diagnostic.get(0) == count end), "expected " .. count .. " diagnostics")
  return vim.tbl_map(function(found)
    local word = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1]
    return table.concat({ word, found.code, vim.diagnostic.severity[found.severity] }, " ")
  end, vim.diagnostic.get(0))
end

local seen = { opened = marks(1) }
vim.api.nvim_buf_set_lines(0, 0, 0, false, { "A lovely day.", "" })
seen.edited = marks(2)

local client = vim.lsp.get_clients()[1]
vim.api.nvim_win_set_cursor(0, { 1, 3 })
local position = vim.lsp.util.make_position_params(0, client.offset_encoding)
seen.hover = vim.split(client:request_sync("textDocument/hover", position, 30000).result.contents.value, "\n")[1]

vim.lsp.buf.code_action({
  apply = true,
  filter = function(action) return action.title:match("as neutral in this project") ~= nil end,
})
seen.relabelled = marks(1)
io.write(vim.json.encode(seen))
