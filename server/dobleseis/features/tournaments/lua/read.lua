#!lua flags=no-writes
-- ARGV: a tournament's id, and the stamp of the copy that the node has.
-- Returns its stamp and, unless that is the same, its state; nothing if it is not here.
local key = 'tournament:' .. ARGV[1]
local stamp = redis.call('HGET', key, 'stamp')
if not stamp then return {} end
return {stamp, stamp ~= ARGV[2] and redis.call('HGET', key, 'state') or ''}
