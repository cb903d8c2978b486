#!lua
--#include matchmaking/lib/offer
local offer, player = unpack(ARGV)
local ticket = held_by(player, 'ticket')
if not ticket or redis.call('HGET', 'search:' .. ticket, 'offer') ~= offer then return 0 end
if redis.call('SREM', 'offer:awaited:' .. offer, player) == 1 then
  if redis.call('EXISTS', 'offer:awaited:' .. offer) == 0 then redis.call('ZADD', 'offers', 0, offer) end
  for _, each in ipairs(tickets_in(offer)) do announce_ticket(each) end
end
return 1
