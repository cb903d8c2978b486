#!lua
--#include standing
local ticket = held_by(ARGV[1], 'ticket')
if not ticket then return 'not_queued' end
cancel_ticket(ticket)
return standing_json(ARGV[1])
