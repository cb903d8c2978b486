#!lua flags=no-writes
-- One step of a scan for the seats and invitations that name a table. Returns the cursor and the keys.
local id, found = ARGV[1], {}
local cursor, keys = unpack(redis.call('SCAN', ARGV[2], 'COUNT', 1000))
for _, key in ipairs(keys) do
  local kind = string.match(key, '^(%a+):')
  if kind == 'seat' and redis.call('HGET', key, 'table') == id
    or kind == 'invite' and redis.call('GET', key) == id then
    table.insert(found, key)
  end
end
return {cursor, found}
