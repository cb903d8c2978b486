#!lua flags=allow-oom
-- After the node's id come pairs: a presence id, and the most members that its key may have (0
-- removes it).
-- Returns whether the node's lease had lapsed, then for each pair whether the id now stands.
-- It runs in a full Redis too, so that players can still reconnect and leave.
--#include presence/lib/presence_ids
local lease = 'lease:' .. ARGV[1]

local replies = {redis.call('ZADD', 'leases', 'NX', now_ms() + LEASE_MS, ARGV[1])}
for i = 2, #ARGV, 2 do
  local presence_id, most = ARGV[i], tonumber(ARGV[i + 1])
  local key, member = string.match(presence_id, '^(%S+) (.+)')
  local stands = redis.call('SCARD', key) < most
  if stands then
    redis.call('SADD', lease, presence_id)
    if redis.call('SADD', key, member) == 1 then presence_changed(key) end
  elseif most == 0 then
    redis.call('SREM', lease, presence_id)
    remove_presence(presence_id)
  end
  table.insert(replies, stands and 1 or 0)
end
return replies
