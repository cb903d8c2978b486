#!lua
-- Returns each offer that all have accepted, with its lineup. Ends the others that are due: one that
-- lost a ticket, and one that lapsed, which costs whoever did not accept their ticket.
--#include matchmaking/lib/offer
local accepted = {}
for _, offer in ipairs(redis.call('ZRANGEBYSCORE', 'offers', '-inf', now_ms(), 'LIMIT', 0, 100)) do
  local lineup, lapses = unpack(redis.call('HMGET', 'offer:' .. offer, 'lineup', 'until'))
  local awaited = redis.call('SMEMBERS', 'offer:awaited:' .. offer)
  if #awaited == 0 then
    table.insert(accepted, {offer, lineup})
  else
    for _, player in ipairs(tonumber(lapses) <= now_ms() and awaited or {}) do
      local ticket = held_by(player, 'ticket')
      if ticket and redis.call('HGET', 'search:' .. ticket, 'offer') == offer then
        local why = cause('declined', player)
        why.missed = true
        cancel_ticket(ticket, why)
      end
    end
    end_offer(offer)
  end
end
return accepted
