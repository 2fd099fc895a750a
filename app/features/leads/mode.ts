import { createContext, useContext } from 'react';

/** Whether the site stores leads. Otherwise the forms send nothing. */
export const StoresLeadsContext = createContext(false);

export const useStoresLeads = () => useContext(StoresLeadsContext);
