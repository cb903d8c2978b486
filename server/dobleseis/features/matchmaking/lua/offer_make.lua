#!lua
-- ARGV: the offer's id, its lineup, its tickets' ids, when it lapses, 1 if it is unrated, and the
-- players who are asked.
--#include matchmaking/lib/offer
local offer, lineup, ids, lapses, unrated = unpack(ARGV, 1, 5)
for id in string.gmatch(ids, '%S+') do
  if not check_ticket(id) or redis.call('HEXISTS', 'search:' .. id, 'offer') == 1 then return 0 end
end
redis.call('HSET', 'offer:' .. offer, 'lineup', lineup, 'tickets', ids, 'until', lapses,
  'unrated', unrated)
redis.call('SADD', 'offer:awaited:' .. offer, unpack(ARGV, 6))
redis.call('ZADD', 'offers', lapses, offer)
for _, ticket in ipairs(tickets_in(offer)) do
  redis.call('HSET', 'search:' .. ticket.id, 'offer', offer)
  redis.call('ZREM', 'queue:' .. pool_of(ticket), ticket.id)
  announce_ticket(ticket)
end
return 1
