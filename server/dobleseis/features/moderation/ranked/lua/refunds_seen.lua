#!lua
-- ARGV: a player, and the total that they were shown. Returns whether anything was marked.
--#include moderation/ranked/lib/refunds
local total, unseen = refunds_of(ARGV[1])
if total ~= tonumber(ARGV[2]) then return 0 end
for _, each in ipairs(unseen) do redis.call('HINCRBY', 'refunds:' .. ARGV[1], 'seen:' .. each[1], each[2]) end
return #unseen
