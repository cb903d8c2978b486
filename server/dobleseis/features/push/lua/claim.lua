#!lua flags=allow-oom
-- Returns {letter, subscription, the sender's name} for letters that are due. If the node that
-- claims one dies, it is due again when the lease ends.
--#include friends/lib/contacts
--#include push/lib/subscriptions
local most, lease_ms = unpack(ARGV)

local claimed = {}
for _, letter in ipairs(redis.call('ZRANGEBYSCORE', 'push:outbox', '-inf', whole(now_ms()), 'LIMIT', 0, most)) do
  local player, device, notice = unpack(cjson.decode(letter))
  local subscription, sender = subscriptions_of(player)[device], notice.sender
  local name = not sender and '' or are_friends(player, sender) and visible_name(sender)
  if subscription and name and visible_name(player) and notice['until'] > now_ms() then
    redis.call('ZADD', 'push:outbox', whole(now_ms() + lease_ms), letter)
    table.insert(claimed, {letter, subscription, name})
  else
    remove_letter(letter)
  end
end
return claimed
