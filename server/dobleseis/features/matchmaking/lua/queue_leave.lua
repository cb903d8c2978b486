#!lua
--#include presence/lib/location
local ticket = held_by(ARGV[1], 'ticket')
if not ticket then return refusal('not_queued') end
cancel_ticket(ticket, cause('cancelled', ARGV[1]))
return location_json(ARGV[1])
