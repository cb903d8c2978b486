#!lua flags=no-writes
local heads = {}
for i, id in ipairs(ARGV) do
  -- One damaged table must not fail the others.
  local last = redis.pcall('LINDEX', 'table:' .. id, -1)
  heads[i] = type(last) == 'string' and string.sub(last, 1, 16) or ''
end
return heads
