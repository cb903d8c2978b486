#!lua flags=allow-oom
-- `retry` and `again_at` are given if the letter is to be tried again.
--#include push/lib/subscriptions
local letter, endpoint, delivery, kept, retry, again_at = unpack(ARGV)
local player, device, notice = unpack(cjson.decode(letter))
local outcome, receipt = cjson.decode(delivery).outcome, receipt_of(player, notice)

redis.call('LPUSH', 'push:deliveries', delivery)
redis.call('LTRIM', 'push:deliveries', 0, kept - 1)
-- False if a later notice has taken its place.
local is_awaited = remove_letter(letter)
if outcome == 'gone' then
  if redis.call('HGET', 'push:owners', redis.sha1hex(endpoint)) == player .. ' ' .. device then
    unsubscribe(player, device)
  end
elseif is_awaited and outcome == 'taken' then
  redis.call('SADD', receipt, 'push')
elseif is_awaited and retry then
  redis.call('SADD', receipt, retry)
  redis.call('ZADD', 'push:outbox', again_at, retry)
end
