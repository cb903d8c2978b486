#!lua flags=allow-oom
-- ARGV: a tournament's id, its stamp ('' if it is not here), and when it is next due.
local stamp = redis.call('HGET', 'tournament:' .. ARGV[1], 'stamp')
if not stamp then
  redis.call('ZREM', 'tournaments:due', ARGV[1])
elseif stamp == ARGV[2] then
  redis.call('ZADD', 'tournaments:due', ARGV[3], ARGV[1])
end
