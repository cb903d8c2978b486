#!lua flags=no-writes
-- ARGV: a command that lists tournaments. Returns their summaries, as a JSON array.
local found = {}
for _, id in ipairs(redis.call(unpack(ARGV))) do
  found[#found + 1] = redis.call('HGET', 'tournament:' .. id, 'summary') or nil
end
return '[' .. table.concat(found, ',') .. ']'
