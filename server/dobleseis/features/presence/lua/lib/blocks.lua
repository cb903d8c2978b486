local function either_blocked(one, other)
  return redis.call('SISMEMBER', 'blocks:' .. one, other) == 1
    or redis.call('SISMEMBER', 'blocks:' .. other, one) == 1
end
