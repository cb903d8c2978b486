#!lua flags=allow-oom
-- After the node's id come pairs: a mark, and the most members that its key may have (0 removes it).
-- Returns whether the node's lease had lapsed, then for each pair whether the mark now stands.
-- It runs in a full Redis too, so that players can still reconnect and leave.
--#include presence/lib/marks
local lease = 'lease:' .. ARGV[1]

local replies = {redis.call('ZADD', 'leases', 'NX', now_ms() + LEASE_MS, ARGV[1])}
for i = 2, #ARGV, 2 do
  local mark, most = ARGV[i], tonumber(ARGV[i + 1])
  local key, member = string.match(mark, '^(%S+) (.+)')
  local stands = redis.call('SCARD', key) < most
  if stands then
    redis.call('SADD', lease, mark)
    if redis.call('SADD', key, member) == 1 then mark_changed(key) end
  elseif most == 0 then
    redis.call('SREM', lease, mark)
    remove_mark(mark)
  end
  table.insert(replies, stands and 1 or 0)
end
return replies
