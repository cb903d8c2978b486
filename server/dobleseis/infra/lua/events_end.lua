#!lua flags=allow-oom
-- ARGV: each event, the claim on it, and how long to put it off, or 0 if it has been handled.
-- One that has been emitted or claimed again meanwhile is left. Returns how many are waiting.
for i = 1, #ARGV, 3 do
  local event, claim, delay_ms = unpack(ARGV, i, i + 2)
  if tonumber(redis.call('ZSCORE', 'events', event)) == tonumber(claim) then
    if delay_ms == '0' then
      redis.call('ZREM', 'events', event)
    else
      redis.call('ZINCRBY', 'events', delay_ms, event)
    end
  end
end
return redis.call('ZCARD', 'events')
