#!lua flags=allow-oom
-- For a player who will not be back. Their letters are dropped as they come due.
--#include push/lib/subscriptions
local player = ARGV[1]

for _, device in ipairs(redis.call('HKEYS', 'push:devices:' .. player)) do unsubscribe(player, device) end
for _, receipt in ipairs(redis.call('ZRANGE', 'push:receipts:' .. player, 0, -1)) do
  local to, from = string.match(receipt, '^push:receipt:(%x+):.-(%x*)$')
  redis.call('UNLINK', receipt)
  redis.call('ZREM', 'push:receipts:' .. (to == player and from or to), receipt)
end
redis.call('UNLINK', 'push:receipts:' .. player)
