#!lua
-- After a step back of the clock: a ticket that seems to be from the future has waited since now.
--#include presence/lib/presence_ids
local now = now_ms()
for _, pool in ipairs(redis.call('HKEYS', 'queue:sizes')) do
  for _, id in ipairs(redis.call('ZRANGEBYSCORE', 'queue:' .. pool, now, '+inf')) do
    local since = string.format('"since":%d', now)
    local ticket = string.gsub(redis.call('GET', 'ticket:' .. id), '"since":%d+', since, 1)
    redis.call('SET', 'ticket:' .. id, ticket)
    redis.call('ZADD', 'queue:' .. pool, now, id)
    for _, person in ipairs(cjson.decode(ticket).people) do announce(person.player) end
  end
end
for _, id in ipairs(redis.call('ZRANGEBYSCORE', 'queue:absent', now + TICKET_GRACE_MS, '+inf')) do
  redis.call('ZADD', 'queue:absent', now + TICKET_GRACE_MS, id)
end
