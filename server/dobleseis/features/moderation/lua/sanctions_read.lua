#!lua flags=no-writes
local found = {}
for i, player in ipairs(ARGV) do
  found[i] = redis.call('HGET', 'person:' .. player, 'sanctions') or ''
end
return found
