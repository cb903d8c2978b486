#!lua flags=allow-oom
--#include moderation/ranked/lib/addresses
local player = ARGV[1]
for _, hash in ipairs(redis.call('ZRANGE', 'addresses:of:' .. player, 0, -1)) do forget_use(hash, player) end
return 1
