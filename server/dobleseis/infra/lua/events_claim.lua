#!lua flags=allow-oom
-- Claims up to `most` events that are due, or else the one `wanted`, whoever has it.
-- Returns the claim, the events, and how many are waiting in all.
local claim_ms, most, wanted = unpack(ARGV)
local time = redis.call('TIME')
local now = time[1] * 1000 + time[2] / 1000
-- To the microsecond, so that it also tells this claim from any other.
local claim = string.format('%.3f', now + claim_ms)

local events = redis.call('ZRANGEBYSCORE', 'events', '-inf', now, 'LIMIT', 0, most)
if wanted and redis.call('ZSCORE', 'events', wanted) then events = {wanted} end
for _, event in ipairs(events) do redis.call('ZADD', 'events', claim, event) end
return {claim, events, redis.call('ZCARD', 'events')}
