#!lua
--#include friends/lib/contacts
local player, hidden = ARGV[1], ARGV[2] == '1'

withhold('offline:' .. player, hidden and exists(player) and '1' or '')
tell(player)
