#!lua flags=allow-oom
-- Takes a tournament out of Redis unless it has changed. Returns 1 if it did.
-- ARGV: its id, its stamp, its club or '', what to publish or '', and then its players.
local id, key = ARGV[1], 'tournament:' .. ARGV[1]
if redis.call('HGET', key, 'stamp') ~= ARGV[2] then return 0 end
redis.call('DEL', key)
redis.call('ZREM', 'tournaments:due', id)
redis.call('ZREM', 'tournaments:listed', id)
redis.call('SREM', 'tournaments:club:' .. ARGV[3], id)
for i = 5, #ARGV do redis.call('SREM', 'tournaments:of:' .. ARGV[i], id) end
if ARGV[4] ~= '' then redis.call('PUBLISH', key, ARGV[4]) end
return 1
