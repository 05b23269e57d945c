def true_cause(e, t):
    return e
