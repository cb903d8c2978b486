#!lua
-- Makes every table overdue, so that some node looks at each.
redis.call('ZUNIONSTORE', 'deadlines', 1, 'deadlines', 'WEIGHTS', 0)
