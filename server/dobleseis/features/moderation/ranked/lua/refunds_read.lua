#!lua flags=no-writes
--#include moderation/ranked/lib/refunds
local replies = {}
for i, player in ipairs(ARGV) do replies[i] = {refunds_of(player)} end
return replies
