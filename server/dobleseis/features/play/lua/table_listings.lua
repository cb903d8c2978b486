#!lua flags=no-writes
local listings = {}
for i, id in ipairs(redis.call('ZRANGE', 'live', 0, ARGV[1] - 1, 'REV')) do
  listings[i] = {redis.call('HGET', 'live:listings', id), redis.call('SCARD', 'watchers:' .. id)}
end
return listings
