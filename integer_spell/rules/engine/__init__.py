"""What every phase shares: the context, powers, HP and MP, casting, the notebook and the party's growth."""
